used = set()


def is_new(word):
    was_used = word in used
    used.add(word)
    return not was_used
