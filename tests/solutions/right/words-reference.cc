#include <set>
#include <string>
#include <vector>

std::vector<int> solution(int n, std::vector<std::string> &words) {
    static std::set<std::string> used;
    for (int i = 0; i < static_cast<int>(words.size()); i++) {
        bool links = i == 0 || words[i - 1].back() == words[i].front();
        if (!links || !used.insert(words[i]).second) return {i % n + 1, i / n + 1};
    }
    return {0, 0};
}
