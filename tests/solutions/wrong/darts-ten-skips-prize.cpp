// The branch for 10 steps over its prize.
// slip: prize-lost-after-ten
#include <cmath>
#include <string>
using namespace std;

int solution(string text) {
    int scores[4] = {}, count = 0;
    for (size_t i = 0; i < text.size(); i++) {
        if (text.substr(i, 2) == "10") {
            scores[++count] = pow(10, string(" SDT").find(text[i += 2]));
        } else if (isdigit(text[i])) {
            scores[++count] = pow(text[i] - '0', string(" SDT").find(text[i + 1]));
            if (text[i + 2] == '*') scores[count] *= 2, scores[count - 1] *= 2;
            if (text[i + 2] == '#') scores[count] *= -1;
        }
    }
    return scores[1] + scores[2] + scores[3];
}
