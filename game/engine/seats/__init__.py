"""Several players at one keyboard. With one, `State.seats` is empty and none of this happens."""
