"""A shelf, dossier and recall service over a catalogue file, to show the contract in docs/downstream.md.

    python examples/downstream_service.py src/huojia/packs/insurance/demo.jsonl --port 9000 --token secret

Edit the file while it runs, and the next turn shows the change.
"""

import argparse
import json
import secrets
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import Body, Depends, FastAPI, Header, HTTPException

Product = dict[str, Any]
Reply = dict[str, list[Product]]
ProdNos = Annotated[list[str], Body(alias="prodNos", embed=True)]


def create_app(file: Path, token: str | None = None) -> FastAPI:
    def products() -> list[Product]:
        """Stands for your database."""
        with file.open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines if line.strip()]

    def authenticate(authorization: Annotated[str, Header()] = "") -> None:
        if token and not secrets.compare_digest(authorization.encode(), f"Bearer {token}".encode()):
            raise HTTPException(401)

    app = FastAPI(dependencies=[Depends(authenticate)])

    @app.post("/shelf")
    def shelf(prod_nos: ProdNos) -> Reply:
        states = [
            {"prodNo": each["prodNo"], "onSale": each.get("onSale", True), "channels": each.get("channels")}
            for each in products()
            if each["prodNo"] in prod_nos
        ]
        return {"products": states}

    @app.post("/dossiers")
    def dossiers(prod_nos: ProdNos) -> Reply:
        return {"products": [each for each in products() if each["prodNo"] in prod_nos]}

    @app.post("/recall")
    def recall(query: Annotated[str, Body()], keywords: list[str], limit: Annotated[int, Body()]) -> Reply:
        """Products with a keyword, if there are any, by how many of the query's words they have."""
        texts = {each["prodNo"]: str(list(each.values())).lower() for each in products()}
        counts = {
            prod_no: sum(word in text for word in query.lower().split())
            for prod_no, text in texts.items()
            if not keywords or any(word in text for word in keywords)
        }
        best = sorted(filter(counts.get, counts), key=lambda prod_no: -counts[prod_no])
        return {"products": [{"prodNo": prod_no} for prod_no in best[:limit]]}

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("catalog", type=Path)
    parser.add_argument("--port", type=int, default=9000)
    parser.add_argument("--token", help="require 'Authorization: Bearer TOKEN'")
    arguments = parser.parse_args()
    uvicorn.run(create_app(arguments.catalog, arguments.token), host="127.0.0.1", port=arguments.port)
