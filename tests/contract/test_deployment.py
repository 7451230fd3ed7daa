"""No Docker engine is needed: the files are read, and the health check is run against real services."""

import asyncio
import re
import sys

import pytest
import yaml
from cryptography import x509

from huojia.listening import free_port
from huojia.settings import Settings
from huojia_cli.serve import SERVICES
from tests.support.processes import environment
from tests.support.replicas import DEPLOY, make_certificates

COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
BUILT = {name: service for name, service in COMPOSE["services"].items() if "build" in service}


def test_image_is_built_from_files_that_exist_and_reach_the_builder():
    allowed = re.findall(r"^!(.+)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.MULTILINE)
    copied = [
        source for line in re.findall(r"^COPY (?!--)(.+)", DOCKERFILE, re.MULTILINE) for source in line.split()[:-1]
    ]

    assert sorted(copied) == sorted(allowed)
    assert all((DEPLOY.parent / source).exists() for source in copied)
    assert re.search(r"pip install .*-c constraints\.txt", DOCKERFILE)


@pytest.mark.parametrize("name", COMPOSE["services"])
def test_container_is_not_root_and_has_a_health_check(name):
    service, image = COMPOSE["services"][name], DOCKERFILE.rpartition("\nFROM ")[2] if name in BUILT else ""
    user = service.get("user") or re.search(r"\nUSER (\w+)", image)[1]

    assert user not in ("0", "root")
    assert "healthcheck" in service or "\nHEALTHCHECK " in image
    assert name == "nginx" or "ports" not in service


def test_each_service_has_two_replicas_and_time_to_drain():
    assert sorted(service["command"][0] for service in BUILT.values()) == sorted(SERVICES)
    for service in BUILT.values():
        assert service["deploy"]["replicas"] == 2
        assert int(service["stop_grace_period"].removesuffix("s")) > Settings().drain_seconds + 2


@pytest.mark.parametrize("name", BUILT)
def test_settings_exist_and_name_the_services_as_their_certificate_does(name, tmp_path):
    given = {key.removeprefix("HUOJIA_").lower(): value for key, value in BUILT[name]["environment"].items()}
    settings = Settings(**given)  # It refuses a name that it does not know.
    certificate = x509.load_pem_x509_certificate(make_certificates(tmp_path / "tls")["tls_cert"].read_bytes())
    certified = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value

    assert {file.name for file in (settings.tls_ca, settings.tls_cert, settings.tls_key)} == {*BUILT[name]["secrets"]}
    assert all((tmp_path / secret["file"]).exists() for secret in COMPOSE["secrets"].values())
    for service in SERVICES[:-1]:
        host, port = given[f"{service}_address"].removeprefix("dns:///").split(":")
        assert BUILT[host]["command"] == [service]
        assert BUILT[host]["environment"]["HUOJIA_LISTEN"].startswith(f"0.0.0.0:{port},")
        assert x509.DNSName(host) in certified


async def test_health_check_tells_a_running_service_from_a_missing_one(suite):
    async def status(**settings):
        check = await asyncio.create_subprocess_exec(sys.executable, DEPLOY / "healthy.py", env=environment(**settings))
        return await check.wait()

    assert await status(HUOJIA_PORT=str(suite.settings.port)) == 0
    assert await status(HUOJIA_LISTEN=f"ignored,{suite.settings.host_agent_address}") == 0
    assert await status(HUOJIA_PORT=str(free_port())) == 1
    assert await status(HUOJIA_LISTEN=f"127.0.0.1:{free_port()}") == 1


def test_operations_page_names_every_setting():
    documented = set(re.findall(r"\w+", (DEPLOY.parent / "docs/operations.md").read_text().partition("\n## Limits")[0]))
    assert {name.upper() for name in Settings.model_fields} <= documented
