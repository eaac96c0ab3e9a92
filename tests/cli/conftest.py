from tests.table.conftest import base_game_read_once  # noqa: F401
