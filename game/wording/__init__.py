"""The engine's facts as whole sentences, in the language that is active."""
