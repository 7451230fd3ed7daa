"""Every setting, read from environment variables that begin with HUOJIA_."""

from pathlib import Path
from typing import Any, Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from huojia.errors import SetupError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HUOJIA_", env_ignore_empty=True, frozen=True)

    # What is served
    catalog: Path | None = None
    domain: str = "insurance"
    redis_url: str | None = Field(None, repr=False)
    data_dir: Path = Field(default_factory=lambda: user_data_path("huojia"))
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("huojia"))

    # Where the services are. An address is a gRPC target; `listen` is a comma-separated list for one server.
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    host_agent_address: str = "127.0.0.1:50051"
    product_search_address: str = "127.0.0.1:50052"
    shelf_gateway_address: str = "127.0.0.1:50053"
    listen: str | None = None

    # Who may call
    admin_token: str | None = Field(None, repr=False)
    jwt_secret: str | None = Field(None, min_length=32, repr=False)
    jwks_url: str | None = None
    jwt_audience: str | None = None
    jwt_issuer: str | None = None
    jwt_channel_claim: str = "channel"
    cors_origins: str = ""
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_ca: Path | None = None
    mesh_tls: bool = False

    # Limits
    rate_limit_per_minute: NonNegativeInt = 600
    max_open_streams: PositiveInt = 10_000
    max_runs_in_flight: PositiveInt = 512
    run_timeout_seconds: PositiveFloat = 60
    drain_seconds: PositiveFloat = 15

    # Models. The provider comes from OPENAI_BASE_URL and OPENAI_API_KEY.
    model: str | None = None
    model_always: bool = False
    model_budget_seconds: PositiveFloat = 12
    model_max_tokens: PositiveInt = 1024
    model_extra_body: dict[str, Any] = {}
    embedding_model: str | None = None
    embedding_batch_size: PositiveInt = 10
    embedding_timeout_seconds: PositiveFloat = 2
    semantic_threshold: float | None = Field(None, gt=0, le=1)

    # The operator's own services
    shelf_url: str | None = None
    dossier_url: str | None = None
    recall_url: str | None = None
    downstream_auth_header: str | None = Field(None, repr=False)
    downstream_timeout_seconds: PositiveFloat = 2
    downstream_batch_size: PositiveInt = 100
    opensearch_url: str | None = Field(None, repr=False)
    opensearch_index: str | None = None
    opensearch_id_field: str = "prodNo"
    opensearch_text_fields: str = "productName^3,productType^2,companyName^2,description"
    opensearch_vector_field: str | None = None
    opensearch_flavor: Literal["opensearch", "elasticsearch"] = "opensearch"
    opensearch_auth_header: str | None = Field(None, repr=False)

    # Numbers and logs
    metrics_port: int | None = Field(None, ge=1, le=65535)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @property
    def searches_locally(self) -> bool:
        """Whether a search waits for nothing outside the suite, and so has no progress worth reporting on the way."""
        outside = (self.shelf_url, self.dossier_url, self.recall_url, self.opensearch_url)
        return not (self.model or self.embedding_model or any(outside))

    @property
    def authenticates(self) -> bool:
        return bool(self.jwt_secret or self.jwks_url)


def load_settings(**given: Any) -> Settings:
    """The environment's settings, under whichever of `given` are not None."""
    try:
        return Settings(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        raise SetupError(f"HUOJIA_{str(first['loc'][0]).upper()}: {first['msg']}") from None
    except SettingsError as error:
        raise SetupError(str(error)) from None


def split_list(setting: str | None) -> list[str]:
    return [item.strip() for item in (setting or "").split(",") if item.strip()]
