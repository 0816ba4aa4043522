"""Dialogues in words, one at a time and the same for every kind: live, saved, logged or simulated."""

from dialoom.conversation.live import Conversation
from dialoom.conversation.tracking import Tracking
from dialoom.conversation.turns import Alternative, Reply, status_as_json, understand

__all__ = ["Alternative", "Conversation", "Reply", "Tracking", "status_as_json", "understand"]
