"""The one way to the bots' thinking: `service` charges for it, and `pool` queues and runs it."""
