"""Sentries and the alarm."""
