from tests.drivers.window.thrift import thrift  # noqa: F401
