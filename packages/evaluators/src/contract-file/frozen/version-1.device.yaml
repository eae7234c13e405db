criteria:
  - id: device
    description: The page follows its user's clock and preferences, and files go both ways.
    checks:
      - steps:
          - { do: clock, time: "2030-01-31T23:58", timeZone: Asia/Tokyo }
          - { do: media, colorScheme: dark, reducedMotion: true }
          - { do: goto, path: /boards/new }
          - { do: save, variable: board, matches: '/boards/(\d+)' }
          - { do: save, variable: link, target: { role: link, name: Share }, attribute: href, timeoutMs: 1000 }
          - { do: fill, target: { label: Title }, value: "{{unique:200}}" }
          - { do: upload, target: { label: Photo }, name: a.png, content: iVBORw0KGgo=, encoding: base64 }
          - { do: request, method: PUT, path: "/boards/{{board}}/photo", body: iVBORw0KGgo=, encoding: base64 }
          - { do: clock, advanceMs: 180000 }
          - { do: download, target: { text: Export }, expect: { name: cards.csv, text: { contains: "{{unique}}" } } }
