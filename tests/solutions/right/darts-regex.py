import re


def solution(dartResult):
    scores = []
    for points, ring, prize in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        scores.append(int(points) ** ("SDT".index(ring) + 1))
        if prize == "*":
            scores[-2:] = [score * 2 for score in scores[-2:]]
        elif prize == "#":
            scores[-1] *= -1
    return sum(scores)
