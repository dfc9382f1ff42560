"""A reward function for reinforcement learning on Sudoku, over a model's text completions.

`sudoku_reward` has the signature that TRL's `GRPOTrainer` gives its reward functions: the completions, and each column
of the data set by name. It needs no stored solution, so it is right on puzzles that have several.

Run this file to see it mark a few completions.
"""

from collections.abc import Mapping, Sequence

import validoku

# A completion is text, or a conversation that ends in the model's message.
Completion = str | Sequence[Mapping[str, str]]

# An incomplete board earns no more than a wrong one: else copying the puzzle would be a safe reward.
REWARDS = {"correct": 1.0, "incomplete": 0.1, "breaks_rules": 0.1, "changed_clue": 0.0, "unreadable": 0.0}


def sudoku_reward(completions: Sequence[Completion], puzzle: Sequence[str], **_: object) -> list[float]:
    """The reward of each completion, whose answer is the last board in it."""
    texts = [completion if isinstance(completion, str) else completion[-1]["content"] for completion in completions]
    return [REWARDS[outcome] for outcome in validoku.batch.score(puzzle, texts)]


def main() -> None:
    completions = [
        "The first row lacks 1, 2 and 4. <answer>1234432124133142</answer>",
        "I get:\n1 2 3 4\n4 3 2 1\n2 4 1 3\n3 1 2 2",
        "I cannot solve this.",
    ]
    rewards = sudoku_reward(completions, puzzle=["..3.4.....1....2"] * len(completions))
    for reward, completion in zip(rewards, completions, strict=True):
        print(reward, repr(completion))


if __name__ == "__main__":
    main()
