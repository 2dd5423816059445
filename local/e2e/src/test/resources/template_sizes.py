"""Expands a SAM template, and prints the size of each part that AWS limits: kind, logical id, size.

Every conditional resource counts, and Fn::If gives its longer branch. Names are as long as they
can be, and a reference to a resource is taken for its ARN, so the sizes err on the large side.
"""

import json
import logging
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cfnlint.decode import cfn_yaml
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator

REGION = "ap-southeast-7"
ACCOUNT = "123456789012"
FUNCTION_NAME_LIMIT = 64
UNBOUNDED_PARAMETER = 100


def expand(path: str) -> Any:
    template = json.loads(json.dumps(cfn_yaml.load(path)))
    for resource in template["Resources"].values():
        properties = resource.get("Properties", {})
        for artifact in properties.keys() & {"CodeUri", "DefinitionUri"}:
            properties[artifact] = f"s3://{'b' * 63}/{'k' * 64}"
    return Translator({}, Parser()).translate(template, {})


def compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


class Stack:
    """A template as it would be deployed under the longest name that its functions allow."""

    def __init__(self, template: Any) -> None:
        self.template = template
        self.resources = template["Resources"]
        self.known = {
            "AWS::StackName": "",
            "AWS::Partition": "aws",
            "AWS::Region": REGION,
            "AWS::AccountId": ACCOUNT,
            "AWS::URLSuffix": "amazonaws.com",
            "AWS::NoValue": "",
        }
        for name, parameter in template.get("Parameters", {}).items():
            self.known[name] = "p" * parameter.get("MaxLength", UNBOUNDED_PARAMETER)
        longest = max(len(self.name(id)) for id, _ in self.each("Lambda::Function"))
        self.known["AWS::StackName"] = "s" * (FUNCTION_NAME_LIMIT - longest)

    def each(self, kind: str) -> Iterator[tuple[str, Any]]:
        for id, resource in self.resources.items():
            if resource["Type"] == f"AWS::{kind}":
                yield id, resource["Properties"]

    def name(self, id: str) -> str:
        properties = self.resources[id].get("Properties", {})
        for key in ("QueueName", "FunctionName", "StateMachineName"):
            if key in properties:
                return str(self.resolve(properties[key]))
        return self.generated_name(id)

    def generated_name(self, id: str) -> str:
        return f"{self.known['AWS::StackName']}-{id}-{'R' * 13}"

    def reference(self, target: str) -> str:
        if target in self.known:
            return self.known[target]
        id, _, attribute = target.partition(".")
        _, service, *kind = self.resources[id]["Type"].lower().split("::")
        if kind == ["restapi"]:
            return "a" * 10
        if kind == ["alias"]:
            return f"{self.reference(self.resources[id]['Properties']['FunctionName']['Ref'])}:live"
        prefix = "" if kind == ["queue"] else "".join(kind) + "/"
        suffix = "/stream/2027-01-01T00:00:00.000" if attribute == "StreamArn" else ""
        return f"arn:aws:{service}:{REGION}:{ACCOUNT}:{prefix}{self.name(id)}{suffix}"

    def resolve(self, value: Any) -> Any:
        match value:
            case {"Ref": target}:
                return self.reference(target)
            case {"Fn::GetAtt": [id, attribute]}:
                return self.reference(f"{id}.{attribute}")
            case {"Fn::If": [_, *branches]}:
                return max(self.resolve(branches), key=lambda branch: len(compact(branch)))
            case {"Fn::Sub": str(text)}:
                return self.resolve({"Fn::Sub": [text, {}]})
            case {"Fn::Sub": [text, own]}:
                return re.sub(
                    r"\$\{(.+?)}", lambda at: self.resolve(own.get(at[1], {"Ref": at[1]})), text
                )
            case dict():
                return {key: self.resolve(part) for key, part in value.items()}
            case list():
                return [self.resolve(part) for part in value]
        return value

    def size(self, value: Any) -> int:
        return len(compact(self.resolve(value)))

    def function_policies(self) -> Iterator[tuple[str, int]]:
        """Lambda keeps a policy for each function or alias, with one statement a permission."""
        statements = defaultdict(list)
        for id, permission in self.each("Lambda::Permission"):
            function = permission["FunctionName"]
            statements[function.get("Ref") or function["Fn::GetAtt"][0]].append(
                {
                    "Sid": self.generated_name(id)[:100],
                    "Effect": "Allow",
                    "Principal": {"Service": permission["Principal"]},
                    "Action": permission["Action"],
                    "Resource": function,
                    "Condition": {"ArnLike": {"AWS:SourceArn": permission["SourceArn"]}},
                }
            )
        for id, found in statements.items():
            yield id, self.size({"Version": "2012-10-17", "Id": "default", "Statement": found})

    def inline_policies(self) -> Iterator[tuple[str, int]]:
        apart = [policy for _, policy in self.each("IAM::RolePolicy")]
        for id, role in self.each("IAM::Role"):
            policies = role.get("Policies", []) + [p for p in apart if p["RoleName"] == {"Ref": id}]
            yield id, sum(self.size(policy["PolicyDocument"]) for policy in policies)

    def part(self, kind: str, key: str) -> Iterator[tuple[str, int]]:
        return ((id, self.size(found[key])) for id, found in self.each(kind) if key in found)

    def sizes(self) -> dict[str, Iterator[tuple[str, int]]]:
        return {
            "RESOURCES": iter([("template", len(self.resources))]),
            "TEMPLATE_BODY": iter([("template", len(json.dumps(self.template, indent=2)))]),
            "FUNCTION_POLICY": self.function_policies(),
            "ENVIRONMENT": self.part("Lambda::Function", "Environment"),
            "INLINE_POLICIES": self.inline_policies(),
            "MANAGED_POLICY": self.part("IAM::ManagedPolicy", "PolicyDocument"),
            "TRUST_POLICY": self.part("IAM::Role", "AssumeRolePolicyDocument"),
            "QUEUE_POLICY": self.part("SQS::QueuePolicy", "PolicyDocument"),
            "EVENT_PATTERN": self.part("Events::Rule", "EventPattern"),
        }


if __name__ == "__main__":
    logging.getLogger("samtranslator").setLevel(logging.ERROR)
    for limit, sizes in Stack(expand(sys.argv[1])).sizes().items():
        for logical_id, size in sizes:
            print(limit, logical_id, size)
