"""The ideas that decide between moves. Their ids are stored and exported, and never change."""

from enum import StrEnum


class Principle(StrEnum):
    CAPTURE = "capture"
    ESCAPE = "escape"
    EXPOSURE = "exposure"
    OVERTAKE = "overtake"
    MOST_TO_LOSE = "most-to-lose"
    SHELTER = "shelter"
    STAY_SAFE = "stay-safe"
    BLOCK = "block"
    RIVAL_START = "rival-start"
    CHASE = "hunt"
    COME_OUT = "come-out"
    RUN_FOR_LANE = "run-for-lane"
    LANE_CAN_WAIT = "lane-can-wait"
    GO_HOME = "go-home"
    USE_THROWS = "finish"
    ONE_TOKEN = "one-token"
    PARTNER = "partner"


UNEXPLAINED = "long-term"  # where slips with no principle are filed
