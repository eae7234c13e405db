version: 1
title: Notes
interface: Errors are JSON with an "error" field.
flows:
  sign-in:
    - { do: goto, path: /login }
    - { do: fill, target: { label: Name }, value: "{{name}}" }
    - { do: press, key: Enter, target: { placeholder: Your name } }
criteria:
  - id: write
    description: A note is saved, and only its author sees it. Café ✓
    checks:
      - name: through the page
        as: ann
        each: [Soup, 7]
        hidden: true
        steps:
          - { do: use, flow: sign-in, with: { name: "ann{{unique}}" } }
          - { do: viewport, width: 375, height: 812 }
          - { do: fill, target: { label: Title }, value: "{{item}} {{unique}}" }
          - { do: select, target: { label: Colour }, value: Red }
          - { do: check, target: { role: checkbox, name: Pin, exact: true }, checked: true }
          - { do: upload, target: { css: "input[type=file]" }, name: a.txt, content: "\\{{text}}" }
          - { do: hover, target: { text: Help } }
          - { do: click, target: { role: button, name: Save }, count: 1, button: left, position: { x: 2, y: 2 } }
          - { do: drag, target: { testId: note, nth: -1 }, to: { testId: shelf } }
          - { do: reload }
          - { do: back }
          - { do: screenshot, name: saved }
          - do: expect
            target: { role: listitem, hasText: "{{unique}}", within: { role: list } }
            count: { gte: 1, lte: 1 }
            text: { contains: "{{unique}}" }
            attribute: { class: { matches: pinned } }
            css: { display: { not: none } }
            timeoutMs: 2000
          - { do: expectUrl, path: { oneOf: [/, /notes] } }
          - { do: expectNoErrors }
      - fresh: true
        guard: true
        exclusive: true
        steps:
          - do: request
            method: POST
            path: /api/notes
            headers: { accept: application/json }
            json: { title: Soup }
            expect: { status: 201, headers: { location: { exists: true } }, json: { $: { subset: { title: Soup } } } }
            save: { id: $.id }
            saveHeaders: { where: location }
          - do: parallel
            requests:
              - { do: request, method: DELETE, path: "{{where}}" }
              - { do: request, method: DELETE, path: "/api/notes/{{id}}" }
            statuses: [204, 404]
          - { do: restartApp }
          - { do: request, path: /api/notes, as: bob, retry: true, expect: { json: { "$[*].id": { sameMembers: [] } } } }
          - { do: sql, query: "SELECT * FROM notes WHERE id = ?", params: ["{{id}}"], expect: { json: { $: { length: 0 } } } }
          - { do: run, command: cat, stdin: "{}", expect: { exitCode: 0, stderr: "", json: { $: { equals: {} } } } }
  - id: look
    description: >-
      The pages follow
      the visual language.
    weight: 2
    threshold: 7
