"""Converts a GBNF grammar to a regular expression with a group for each rule."""

import json

import regex

TOKEN = regex.compile(r'"(?:\\.|[^"\\])*"|\[(?:\\.|[^]\\])*]|\{[\d,]+\}|[a-z][\w-]*|\S')


def convert_token(token):
    if token.startswith('"'):
        return f"(?:{regex.escape(json.loads(token.replace(r'\x00', r'\u0000')))})"
    if token[0].isalpha():
        return f"(?&{token.replace('-', '_')})"
    return "(?:" if token == "(" else token


def compile_grammar(grammar):
    rules = (line.split(" ::= ", 1) for line in grammar.strip().split("\n"))
    groups = (
        f"(?P<{name.replace('-', '_')}>{''.join(map(convert_token, TOKEN.findall(body)))})"
        for name, body in rules
    )
    return regex.compile(f"(?(DEFINE){''.join(groups)})(?&root)")
