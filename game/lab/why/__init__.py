"""Why games went as they did: a study's results, split by its measures."""
