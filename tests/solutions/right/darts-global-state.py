# 전역 리스트에 점수를 쌓고, 실수를 돌려주고, 중간 결과를 출력한다.
import math

scores = [0]


def solution(dartResult):
    for sign in dartResult.replace("10", "A"):
        if sign in "SDT":
            scores[-1] = math.pow(scores[-1], " SDT".find(sign))
        elif sign == "*":
            scores[-1] *= 2
            scores[-2] *= 2
        elif sign == "#":
            scores[-1] *= -1
        else:
            scores.append(int(sign, 16))
        print("점수", scores, end="")
    return sum(scores)


if __name__ == "__main__":
    print(solution(input()))
