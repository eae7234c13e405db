title: The guestbook
flows:
  sign:
    - { do: goto, path: / }
    - { do: fill, target: { label: Name }, value: "{{name}}" }
    - { do: click, target: { role: button, name: Sign } }
criteria:
  - id: lists-guests
    description: A name is listed as it was typed, even one that looks like markup.
    checks:
      - steps:
          - { do: use, flow: sign, with: { name: "<b>{{unique}}</b>" } }
          - { do: expect, target: { role: listitem, hasText: "{{unique}}" }, text: "<b>{{unique}}</b>" }
  # The app gets this one wrong.
  - id: refuses-blank
    description: A blank name is not listed.
    checks:
      - fresh: true
        steps:
          - { do: use, flow: sign, with: { name: " " } }
          - { do: expect, target: { role: listitem }, count: 0, timeoutMs: 500 }
