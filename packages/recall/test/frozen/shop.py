from .db import Base


class Cart(Base):
    """Holds items."""

    def add(self, sku: str) -> None:
        bus.publish("cart.changed")


@router.get("/carts")
def carts(db=Depends(connect)): ...
