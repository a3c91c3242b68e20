"""The courses. Each lesson is one file in `course/`; docs/lessons.md shows how to add one."""
