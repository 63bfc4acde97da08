type: flashcards
title: 'Flashcards: triangles'
minutes: 5
cards:
  - front: Side $a$
    back: The side opposite corner $A$
  - front: The included angle
    back: The angle between two given sides
  - front: Area from two sides and the included angle
    back: $\frac{1}{2}ab\sin C$
  - front: The height above side $a$, using $b$ and $C$
    back: $b\sin C$
  - front: The angle sum of a triangle
    back: 180°
  - front: Where is the longest side?
    back: Opposite the largest angle
  - front: $\sin 30^\circ$
    back: $0.5$, which is a quick test for degree mode
  - front: $\sin 90^\circ$
    back: $1$, the greatest value of sine
  - front: An obtuse angle
    back: Between 90° and 180°
  - front: One hectare
    back: 10 000 m²
