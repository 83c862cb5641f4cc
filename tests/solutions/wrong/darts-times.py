# It multiplies where it should raise to a power.
# slip: multiplied
def solution(dartResult):
    scores = []
    number = ""
    for sign in dartResult:
        if sign.isdigit():
            number += sign
        elif sign in "SDT":
            scores.append(int(number) * {"S": 1, "D": 2, "T": 3}[sign])
            number = ""
        elif sign == "*":
            scores[-1] *= 2
            if len(scores) > 1:
                scores[-2] *= 2
        else:
            scores[-1] *= -1
    return sum(scores)
