from dialoom.conversation.protocol import *  # noqa: F403  (moved; this goes soon)
