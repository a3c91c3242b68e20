"""What a teacher prints and projects, and the plan for six meetings. Nothing here is stored."""
