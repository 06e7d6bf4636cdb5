# The calls of loops.py and peer.py, at the same sizes.
relu:
  call: torch.relu(tensor(repeat(4, int(1, 5))))

add:
  let:
    s: repeat(4, int(1, 5))
  call: torch.add(tensor(s), tensor([s[1], 1, s[3]]))

matmul:
  let:
    k: int(1, 5)
  call: torch.matmul(tensor([int(1, 5), k]), tensor([k, int(1, 5)]))

sum:
  call: torch.sum(tensor(repeat(4, int(1, 5))), dim=int(0, 3))

softmax:
  call: torch.softmax(tensor(repeat(4, int(1, 5))), dim=int(0, 3))

conv2d:
  let:
    channels: int(1, 5)
    x: tensor([int(1, 5), channels, int(4, 8), int(4, 8)])
  call: nn.Conv2d(channels, int(1, 5), int(1, 3), stride=int(1, 2))(x)

max_pool2d:
  let:
    x: tensor([int(1, 5), int(1, 5), int(4, 8), int(4, 8)])
  call: nn.MaxPool2d(int(1, 3), stride=int(1, 2))(x)

batch_norm2d:
  let:
    channels: int(1, 5)
    x: tensor([int(1, 5), channels, int(4, 8), int(4, 8)])
  call: nn.BatchNorm2d(channels)(x)
