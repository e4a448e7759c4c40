"""The field that names a bot."""

from marshmallow import ValidationError, fields, validate

from workers.bots import BOTS, load_problem


def _loads(name: str) -> None:
    if problem := load_problem(name):
        raise ValidationError(problem)


def bot_name() -> fields.String:
    return fields.String(validate=[validate.OneOf(BOTS), _loads], load_default=None)
