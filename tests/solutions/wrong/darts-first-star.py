# Both doublings are under the guard.
# slip: first-star-ignored
def solution(dartResult):
    scores = []
    number = ""
    for sign in dartResult:
        if sign.isdigit():
            number += sign
        elif sign in "SDT":
            scores.append(int(number) ** {"S": 1, "D": 2, "T": 3}[sign])
            number = ""
        elif sign == "*":
            if len(scores) > 1:
                scores[-1] *= 2
                scores[-2] *= 2
        else:
            scores[-1] *= -1
    return sum(scores)
