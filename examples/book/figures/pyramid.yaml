kind: trapezium
size: 9
caption: 'A pyramid of side \fact{size} is nine of side 3, and takes \fact{pieces} trapeziums.'
