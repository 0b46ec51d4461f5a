"""Revisa que un mundo cumpla lo que promete el enunciado."""

from libkarel import kareltest


class Test(kareltest.TestCase):
    def test(self):
        world = self.world
        self.assertEqual((world.x, world.y, world.direccion, world.mochila), (1, 1, "ESTE", "INFINITO"))
        self.assertEqual(world.h, 1)
        self.assertLessEqual(world.w, 100)
        self.assertNoInnerWalls()
        self.assertEqual(world.despliega, ["MUNDO"])
        self.assertEqual(world.lista_dump, {(1, 1)})
        self.assertEqual(world.zumbadores(1, 1), 0)
        for count in world.lista_zumbadores.values():
            self.assertIn(count, range(10))
        if self.caseName.startswith("agua."):
            self.assertEqual(world.zumbadores(world.w, 1), 0)


if __name__ == "__main__":
    kareltest.main()
