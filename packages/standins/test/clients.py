"""Uses the stand-ins as a Python app would, by the usual variables alone, and prints what it got as JSON."""

import json
import os
import smtplib
from email.message import EmailMessage

import anthropic
import openai
from pydantic import BaseModel


class Card(BaseModel):
    name: str
    upright: bool


class Reading(BaseModel):
    summary: str
    note: str | None
    cards: list[Card]


claude, gpt = anthropic.Anthropic(), openai.OpenAI()
question = [{"role": "user", "content": "Où est la Tour?"}]
draw = [{"role": "user", "content": "Draw for me"}]
busy = [{"role": "user", "content": "Are you busy?"}]
schema = {"type": "object", "properties": {"count": {"type": "integer"}}}
sonnet = {"model": "claude-sonnet-5-6", "max_tokens": 500}
mini = {"model": "gpt-5.4-mini"}
texts, readings, inputs, statuses = [], [], [], []

texts.append(claude.messages.create(**sonnet, messages=question).content[0].text)
with claude.messages.stream(**sonnet, messages=question) as stream:
    texts.append("".join(stream.text_stream))
readings.append(claude.messages.parse(**sonnet, messages=question, output_format=Reading).parsed_output)
with claude.messages.stream(**sonnet, messages=draw, tools=[{"name": "draw", "input_schema": schema}]) as stream:
    inputs.append(stream.get_final_message().content[0].input)

texts.append(gpt.chat.completions.create(**mini, messages=question).choices[0].message.content)
chunks = gpt.chat.completions.create(**mini, messages=question, stream=True)
texts.append("".join(chunk.choices[0].delta.content or "" for chunk in chunks))
readings.append(gpt.chat.completions.parse(**mini, messages=question, response_format=Reading).choices[0].message.parsed)
function = {"name": "draw", "parameters": schema, "strict": True}
with gpt.chat.completions.stream(**mini, messages=draw, tools=[{"type": "function", "function": function}]) as stream:
    inputs.append(json.loads(stream.get_final_completion().choices[0].message.tool_calls[0].function.arguments))

texts.append(gpt.responses.create(**mini, input=question).output_text)
with gpt.responses.stream(**mini, input=question) as stream:
    texts.append("".join(event.delta for event in stream if event.type == "response.output_text.delta"))
readings.append(gpt.responses.parse(**mini, input=question, text_format=Reading).output_parsed)
with gpt.responses.stream(**mini, input=draw, tools=[{"type": "function", **function}]) as stream:
    inputs.append(json.loads(stream.get_final_response().output[0].arguments))

for ask in (lambda: claude.messages.create(**sonnet, messages=busy), lambda: gpt.responses.create(**mini, input=busy)):
    try:
        ask()
    except (anthropic.APIStatusError, openai.APIStatusError) as error:
        statuses.append(error.status_code)

mail = EmailMessage()
mail["From"], mail["To"], mail["Subject"] = "app@example.com", "ann@example.com", "Réinitialiser"
mail.set_content("Voilà: http://127.0.0.1:3000/reset?token=" + "x" * 100)
with smtplib.SMTP(os.environ["SMTP_HOST"], int(os.environ["SMTP_PORT"]), local_hostname="localhost") as smtp:
    smtp.login("app", "anything")
    smtp.send_message(mail)

print(json.dumps({"texts": texts, "summaries": [one.summary for one in readings], "inputs": inputs, "statuses": statuses}))
