// 다트 게임
#include <bits/stdc++.h>
#define int long long
using namespace std;

vector<int> scores{0};

int solution(const string &dartResult) {
    istringstream darts(dartResult);
    int points;
    for (char ring; darts >> points >> ring;) {
        scores.push_back(pow(points, string(" SDT").find(ring)));
        char prize = isdigit(darts.peek()) ? ' ' : darts.get();
        if (prize == '*') scores.back() *= 2, scores.end()[-2] *= 2;
        if (prize == '#') scores.back() *= -1;
    }
    cout << scores.size();
    return accumulate(scores.begin(), scores.end(), 0);
}

signed main() {
    string line;
    cin >> line;
    cout << solution(line) << endl;
}
