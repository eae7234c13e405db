id: cart-total
description: The cart adds up.
features:
  - cart
# Prices are in euros.
checks:
  - steps:
      - { do: use, flow: open }
      - { do: expect, target: { text: "3.50" }, visible: true }
