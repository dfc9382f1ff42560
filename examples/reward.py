"""A reward function for reinforcement learning on Sudoku, over a model's text completions.

`sudoku_reward` has the signature that TRL's `GRPOTrainer` gives its reward functions: the completions, and each column
of the data set by name. It needs no stored solution, so it is right on puzzles that have several.

Run this file to see it mark a few completions.
"""

from collections.abc import Mapping, Sequence

import validoku

# A completion is text, or a conversation that ends in the model's message.
Completion = str | Sequence[Mapping[str, str]]

# A wrong answer earns at most this, so that finishing always pays.
MOST_PARTIAL = 0.5


def sudoku_reward(completions: Sequence[Completion], puzzle: Sequence[str], **_: object) -> list[float]:
    """1 for a correct final answer, and otherwise a part of the share of blanks that it fills rightly.

    Clues earn nothing, so neither does quoting the puzzle. Nor does an answer that changes a clue.
    """
    scores = validoku.batch.score_in_detail(puzzle, completions)
    partial = MOST_PARTIAL * scores.right / scores.blanks.clip(min=1) * (scores.outcome != "changed_clue")
    return [1.0 if outcome == "correct" else float(part) for outcome, part in zip(scores.outcome, partial, strict=True)]


def main() -> None:
    completions = [
        "The first row lacks 1, 2 and 4. <answer>1234432124133142</answer>",
        "I get:\n1 2 3 4\n4 3 2 1\n2 4 1 3\n3 1 2 2",
        "The puzzle is ..3.4.....1....2",
        "<think>1234432124133142</think><answer>I give up</answer>",
    ]
    rewards = sudoku_reward(completions, puzzle=["..3.4.....1....2"] * len(completions))
    for reward, completion in zip(rewards, completions, strict=True):
        print(f"{reward:.2f} {completion!r}")


if __name__ == "__main__":
    main()
