"""A place for a learner from database 3 or export 2, or earlier, when no place was stored.

The migration and the reader of export files share this, so that an old file matches its learner.
"""

from collections.abc import Sequence

# The tasks of "Playing this weekend?", which could be taken without choosing a path.
WEEKEND_TASKS = {
    "first-match", "three-cards", "two-sums", "own-card-counts", "keep-the-spades", "two-set-seep",
    "leave-two", "first-house", "cards-join", "with-the-floor", "pakka-can-be-taken", "first-break",
    "open-with-a-house", "add-the-difference", "feed-the-house",
}  # fmt: skip


def path_and_place(path: str, solved: Sequence[str]) -> tuple[str, str]:
    """Return a path and a place on it, given the chosen path and the solved lesson tasks' keys.

    There is at least one key, and the latest is last. The place is the lesson that was last worked
    on. An empty place means the first unfinished step.
    """
    tasks = [key.split("/")[1:] for key in solved]
    if len(tasks) > 1 and all(task[-1] in WEEKEND_TASKS for task in tasks):
        return path or "family", ""
    if tasks[-1][0] == "prove-it":
        return path or "better", ""
    return path, tasks[-1][0][:30]  # a file may have any key
