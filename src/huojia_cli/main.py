"""The commands and their options. Each imports its work only when it runs, so that `--help` is quick."""

import sys
from collections.abc import Callable, Coroutine
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from huojia.errors import HuojiaError
from huojia_cli.import_command import import_catalog

if TYPE_CHECKING:
    from huojia.settings import Settings

app = typer.Typer(
    help="Turns a shopper's sentence into a shelf of product cards.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
shelf_app = typer.Typer(help="Block or unblock a product at once.", no_args_is_help=True, rich_markup_mode=None)

Catalog = Annotated[
    Path | None, Option(metavar="FILE", help="A catalogue or product sheet.  [default: the pack's demo]")
]
Domain = Annotated[str | None, Option(metavar="NAME|PATH", help="A shipped pack, or your own.  [default: insurance]")]
DataDir = Annotated[Path | None, Option(metavar="DIR", help="Where runs and blocks are kept.")]
Port = Annotated[int | None, Option(help="The HTTP port.  [default: 8000]")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, for scripts.")]


class Service(StrEnum):
    event_gateway = "event_gateway"
    host_agent = "host_agent"
    product_search = "product_search"
    shelf_gateway = "shelf_gateway"


@app.command()
def up(catalog: Catalog = None, domain: Domain = None, port: Port = None, data_dir: DataDir = None) -> None:
    """Run the whole suite and its Redis, until interrupted."""
    from huojia_cli.supervisor import supervise

    _run(supervise, catalog=catalog, domain=domain, port=port, data_dir=data_dir)


@app.command()
def serve(service: Service, catalog: Catalog = None, domain: Domain = None, port: Port = None) -> None:
    """Run one service, for production."""
    from huojia_cli.serve import serve_until_signalled

    _run(lambda settings: serve_until_signalled({service: settings}), catalog=catalog, domain=domain, port=port)


@app.command()
def ask(
    text: str,
    as_json: AsJson = False,
    session: Annotated[str | None, Option(help="Give the same id again to follow up.")] = None,
    channel: str | None = None,
    max_cards: Annotated[int, Option(min=1, max=20)] = 6,
    catalog: Catalog = None,
    domain: Domain = None,
    data_dir: DataDir = None,
) -> None:
    """One turn in the terminal. Needs no server."""
    from huojia_cli.ask import ask_once

    _run(
        lambda settings: ask_once(settings, text, session, channel, max_cards, as_json),
        catalog=catalog,
        domain=domain,
        data_dir=data_dir,
    )


app.command("import")(import_catalog)
app.add_typer(shelf_app, name="shelf")


@shelf_app.command()
def off(
    prod_no: str, reason: str = "", catalog: Catalog = None, domain: Domain = None, data_dir: DataDir = None
) -> None:
    """Take a product off the shelf."""
    from huojia_cli.shelf import block

    _run(lambda settings: block(settings, prod_no, reason), catalog=catalog, domain=domain, data_dir=data_dir)


@shelf_app.command()
def on(prod_no: str, catalog: Catalog = None, domain: Domain = None, data_dir: DataDir = None) -> None:
    """Lift a product's block."""
    from huojia_cli.shelf import unblock

    _run(lambda settings: unblock(settings, prod_no), catalog=catalog, domain=domain, data_dir=data_dir)


@shelf_app.command("list")
def list_(data_dir: DataDir = None) -> None:
    """List the blocks, with time and reason."""
    from huojia_cli.shelf import list_blocks

    _run(list_blocks, data_dir=data_dir)


@app.command("eval")
def eval_(
    cases: Annotated[list[Path], Argument(help="Files of labelled queries, as JSON Lines.")],
    catalog: Catalog = None,
    domain: Domain = None,
    as_json: AsJson = False,
) -> None:
    """Score a catalogue and pack against labelled queries."""
    from huojia_cli.evaluation.command import evaluate

    _run(lambda settings: evaluate(settings, cases, as_json), catalog=catalog, domain=domain)


@app.command()
def explain(run_id: str, data_dir: DataDir = None) -> None:
    """Show a run's need, its plan, and what became of each candidate."""
    from huojia_cli.explain import explain_run

    _run(lambda settings: explain_run(settings, run_id), data_dir=data_dir)


def main() -> None:
    try:
        app()
    except HuojiaError as error:
        sys.exit(f"huojia: {error}")
    except UnicodeEncodeError:
        sys.exit("huojia: an argument or the terminal is not UTF-8; use a UTF-8 locale, such as LC_ALL=C.UTF-8")


def _run(command: Callable[["Settings"], Coroutine[Any, Any, None]], **options: object) -> None:
    import uvloop

    from huojia.settings import load_settings

    uvloop.run(command(load_settings(**options)))
