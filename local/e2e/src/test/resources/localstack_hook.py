"""Runs inside LocalStack 4.14.0 before it reports that it is ready.

The suite injects faults into the handlers and records their AWS calls, so they must run in its
JVM. LocalStack has no setting for that, nor for choosing the id of an API that a template makes.
"""

import os
import time
import urllib.request
from typing import Any

from localstack.services.apigateway.resource_providers.aws_apigateway_restapi import (
    ApiGatewayRestApiProvider,
)
from localstack.services.lambda_.invocation.docker_runtime_executor import DockerRuntimeExecutor
from localstack.services.lambda_.invocation.lambda_models import Invocation, InvocationResult
from localstack.services.lambda_.invocation.version_manager import LambdaVersionManager

direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
create_api = ApiGatewayRestApiProvider.create


def post_to_host(self: LambdaVersionManager, *, invocation: Invocation) -> InvocationResult:
    function = self.function_version
    timeout = function.config.timeout
    request = urllib.request.Request(
        f"{os.environ['MATRICULA_HOST']}/{function.id.function_name}",
        data=invocation.payload or b"{}",
        headers={
            "X-Amzn-Lambda-Function-Version": function.id.qualifier,
            "X-Amzn-Lambda-Request-Id": invocation.request_id,
            "X-Amzn-Lambda-Deadline-Ms": str(int((time.time() + timeout) * 1000)),
        },
    )
    try:
        with direct.open(request, timeout=timeout) as reply:
            payload, failed = reply.read(), False
    except OSError:
        payload, failed = (
            b'{"errorType": "HandlerFailed", "errorMessage": "See functions.log"}',
            True,
        )
    return InvocationResult(
        request_id=invocation.request_id,
        payload=payload,
        is_error=failed,
        logs="",
        executed_version=function.id.qualifier,
    )


def pull_no_image(cls: type, function_version: Any) -> None:
    """No function gets a container."""


def create_api_with_our_id(self: ApiGatewayRestApiProvider, request: Any) -> Any:
    tag = {"Key": "_custom_id_", "Value": os.environ["MATRICULA_API_ID"]}
    request.desired_state.setdefault("Tags", []).append(tag)
    return create_api(self, request)


LambdaVersionManager.invoke = post_to_host
DockerRuntimeExecutor.prepare_version = classmethod(pull_no_image)
ApiGatewayRestApiProvider.create = create_api_with_our_id
