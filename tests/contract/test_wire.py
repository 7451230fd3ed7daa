"""What callers have compiled in. Adding to the protos passes; renaming, renumbering or retyping does not."""

from pathlib import Path

from google.protobuf.descriptor_pb2 import FieldDescriptorProto

from huojia.v1 import (
    events_pb2,
    host_agent_pb2,
    need_pb2,
    product_pb2,
    product_search_pb2,
    shelf_gateway_pb2,
    shelf_pb2,
)

PINNED = Path(__file__).with_name("wire.txt")
MODULES = (events_pb2, host_agent_pb2, need_pb2, product_pb2, product_search_pb2, shelf_gateway_pb2, shelf_pb2)


def type_of(field):
    named = field.message_type or field.enum_type
    name = named.name if named else FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    return name + "[]" * field.is_repeated


def wire():
    """The members of each service, message and enum."""
    members = {}
    for file in (module.DESCRIPTOR for module in MODULES):
        for name, service in file.services_by_name.items():
            members[name] = [
                f"{call.name}({call.input_type.name}):{call.output_type.name}{'[]' * call.server_streaming}"
                for call in service.methods
            ]
        for name, message in file.message_types_by_name.items():
            members[name] = [f"{field.number}={field.name}:{type_of(field)}" for field in message.fields]
        for name, enum in file.enum_types_by_name.items():
            members[name] = [f"{value.number}={value.name}" for value in enum.values]
    return members


def test_published_calls_fields_and_enum_values_keep_their_numbers_and_types():
    current = wire()
    pinned = [line.split() for line in PINNED.read_text().splitlines()]

    assert {module.DESCRIPTOR.package for module in MODULES} == {"huojia.v1"}
    assert [
        f"{name} {each}" for name, *members in pinned for each in members if each not in current.get(name, ())
    ] == []


if __name__ == "__main__":  # Pins what has been added since.
    PINNED.write_text("".join(" ".join([name, *members]) + "\n" for name, members in wire().items() if members))
