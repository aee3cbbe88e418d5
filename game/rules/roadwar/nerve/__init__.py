"""Nerve and bottling out."""
