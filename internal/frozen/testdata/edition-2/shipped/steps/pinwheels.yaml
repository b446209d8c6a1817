kind: trapezium
size: 9
steps: 1..
expect: {steps: 3, pieces: 27}
caption: 'Each row of pinwheels adds 3 to the side of the pyramid.'
