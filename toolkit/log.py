"""Dialoom's logger. It is silent until a program calls `logger.enable("dialoom")`."""

from loguru import logger

__all__ = ["logger"]

logger.disable("dialoom")
