open:
  - { do: goto, path: /cart }
