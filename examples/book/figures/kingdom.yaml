kind: lear
caption: 'The king keeps square \fact{king}, and his \fact{daughters} daughters get plots of one shape.'
