"""Reading the OpenAPI document."""


def operations(document):
    """Each method, path and operation."""
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            if method != "parameters":
                yield method.upper(), path, operation
