"""Options that are declared as data. Typer reads options only from a signature, so this writes one."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Annotated, Any

import typer

from manager.basics.immutable import immutable

Command = Callable[..., None]


@immutable
class DeclaredOption:
    """An option that takes text, or a flag."""

    name: str
    """As it is typed, without the dashes in front."""
    help: str
    metavar: str | None = None
    """What stands for its value in the help. An option with none is a flag."""
    repeatable: bool = False

    @property
    def parameter(self) -> inspect.Parameter:
        option = typer.Option(f"--{self.name}", metavar=self.metavar, help=self.help)
        value: object = list[str] | None if self.repeatable else str | None
        is_flag = self.metavar is None
        return inspect.Parameter(
            self.name.replace("-", "_"),
            inspect.Parameter.KEYWORD_ONLY,
            default=False if is_flag else None,
            annotation=Annotated[bool if is_flag else value, option],
        )


def gathers(
    name: str, options: Sequence[DeclaredOption], into: Callable[[Mapping[str, Any]], object] = dict
) -> Callable[[Command], Command]:
    """Shows Typer these options in place of the command's keyword-only parameter `name`.

    That parameter gets what `into` makes of their values, by name. An option that was not given is left out.
    """
    declared = {option.name: option.parameter for option in options}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathering(**arguments: Any) -> None:
            values = {key: arguments.pop(parameter.name) for key, parameter in declared.items()}
            arguments[name] = into({key: value for key, value in values.items() if value is not None})
            command(**arguments)

        parameters: list[inspect.Parameter] = []
        for own in inspect.signature(command).parameters.values():
            parameters += declared.values() if own.name == name else [own]
        vars(gathering)["__signature__"] = inspect.Signature(parameters)
        return gathering

    return decorate
