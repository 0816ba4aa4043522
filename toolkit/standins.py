from dialoom.conversation.standins import *  # noqa: F403  (moved; this goes soon)
