# Recurrent layers and attention. Dropout is drawn only in eval mode, where it must do nothing.

rnn:
  train: bool()
  let: &recurrent
    features: int(1, 5)
    hidden: int(1, 6)
    num_layers: int(1, 3) | nothing
    bidirectional: bool() | nothing
    batch_first: bool() | nothing
    bias: bool() | nothing | nothing
    dropout: float(0, 1) | nothing if default(num_layers, 1) > 1 and not train else nothing
    batch: ([] if int(0, 5) == 5 else [int(1, 4)])
    length: int(1, 5)
    x: tensor((batch + [length] if batch_first else [length] + batch) + [features])
    stack: ([default(num_layers, 1) * (2 if bidirectional else 1)] + batch)
  call: nn.RNN(features, hidden, num_layers=num_layers, nonlinearity="tanh" | "relu" | nothing, bias=bias,
          batch_first=batch_first, dropout=dropout, bidirectional=bidirectional)(
          x, tensor(stack + [hidden], dtype=dtype) | nothing)

gru:
  train: bool()
  let: *recurrent
  call: nn.GRU(features, hidden, num_layers=num_layers, bias=bias, batch_first=batch_first,
          dropout=dropout, bidirectional=bidirectional)(x, tensor(stack + [hidden], dtype=dtype) | nothing)

lstm:
  train: bool()
  let:
    <<: *recurrent
    proj_size: int(0, hidden - 1) | nothing | nothing
    state: (tensor(stack + [proj_size or hidden], dtype=dtype), tensor(stack + [hidden], dtype=dtype)) | nothing
  call: nn.LSTM(features, hidden, num_layers=num_layers, bias=bias, batch_first=batch_first,
          dropout=dropout, bidirectional=bidirectional, proj_size=proj_size)(x, state)

rnn_cell:
  let: &cell
    features: int(1, 5)
    hidden: int(1, 6)
    bias: bool() | nothing
    batch: ([] if int(0, 5) == 5 else [size()])
    x: tensor(batch + [features])
    h: tensor(batch + [hidden], dtype=dtype)
  call: nn.RNNCell(features, hidden, bias=bias, nonlinearity="tanh" | "relu" | nothing)(x, h | nothing)

gru_cell:
  let: *cell
  call: nn.GRUCell(features, hidden, bias=bias)(x, h | nothing)

lstm_cell:
  let: *cell
  call: nn.LSTMCell(features, hidden, bias=bias)(x, (h, tensor(batch + [hidden], dtype=dtype)) | nothing)

scaled_dot_product_attention:
  let:
    enable_gqa: bool() | nothing
    batch: ([int(1, 3)] | [int(1, 3)] | [] | [2, int(1, 2)])
    key_heads: int(1, 3)
    heads: key_heads * (int(1, 3) if enable_gqa else 1)
    queries: int(1, 7)
    keys: queries | int(1, 7)
    width: int(1, 8) | 16
    query: tensor(batch + [heads, queries, width])
    key: tensor(batch + [key_heads, keys, width], dtype=dtype)
    value: tensor(batch + [key_heads, keys, width | int(1, 8)], dtype=dtype)
    is_causal: bool() | nothing
    masked: broadcast(batch + [heads]) + [queries | 1, keys]
    attn_mask: nothing if is_causal else key_mask(masked, first=True)
        | tensor(masked, dtype=dtype, low=-8, high=8) | nothing
  call: F.scaled_dot_product_attention(query, key, value, attn_mask=attn_mask, dropout_p=0.0 | nothing,
          is_causal=is_causal, scale=float(0.1, 2) | nothing, enable_gqa=enable_gqa)

# A query that may see no key, as one of padding does, gives zeros.
attention_with_hidden_rows:
  let:
    heads: ([int(1, 3), int(1, 3)])
    queries: int(1, 7)
    keys: queries | int(1, 7)
    width: int(1, 8) | 16
    query: tensor(heads + [queries, width])
    key: tensor(heads + [keys, width], dtype=dtype)
    value: tensor(heads + [keys, width], dtype=dtype)
    visible: tensor(broadcast(heads) + [queries, keys | 1], dtype=bool)
  call: F.scaled_dot_product_attention(query, key, value, attn_mask=visible)

multihead_attention:
  train: bool()
  let:
    heads: int(1, 3)
    width: heads * int(1, 4)
    kdim: int(1, 5) if int(0, 4) == 4 else nothing
    vdim: int(1, 5) if kdim else nothing
    batch_first: bool() | nothing
    batch: ([int(1, 3)] | [int(1, 3)] | [])
    queries: int(1, 5)
    self_attention: False if kdim else bool()
    keys: queries if self_attention else int(1, 5)
    sources: batch + [keys] if batch_first else [keys] + batch
    query: tensor((batch + [queries] if batch_first else [queries] + batch) + [width])
    key: query if self_attention else tensor(sources + [default(kdim, width)], dtype=dtype)
    value: query if self_attention else tensor(sources + [default(vdim, width)], dtype=dtype)
    masked: ([] | [prod(batch) * heads]) + [queries, keys]
    additive: bool()
    attn_mask: (tensor(masked, dtype=dtype, low=-8, high=8) if additive else key_mask(masked, first=False))
        | nothing
    key_padding_mask: (tensor(batch + [keys], dtype=dtype, low=-8, high=8) if additive
        else key_mask(batch + [keys], first=False)) | nothing
  call: nn.MultiheadAttention(width, heads, dropout=nothing if train else float(0, 1) | nothing,
          bias=bool() | nothing, add_bias_kv=bool() | nothing, add_zero_attn=bool() | nothing,
          kdim=kdim, vdim=vdim, batch_first=batch_first)(
          query, key, value, key_padding_mask=key_padding_mask, need_weights=bool() | nothing,
          attn_mask=attn_mask, average_attn_weights=bool() | nothing)

multi_head_attention_forward:
  let:
    heads: int(1, 3)
    width: heads * int(1, 4)
    batch: ([int(1, 3)] | [])
    queries: int(1, 5)
    keys: int(1, 5)
    query: tensor([queries] + batch + [width])
    key: tensor([keys] + batch + [width], dtype=dtype)
    value: tensor([keys] + batch + [width], dtype=dtype)
    in_weight: tensor([3 * width, width], dtype=dtype, low=-1, high=1)
    in_bias: None | tensor([3 * width], dtype=dtype, low=-1, high=1)
    bias_kv: ([None, None] | repeat(2, tensor([1, 1, width], dtype=dtype, low=-1, high=1)))
    add_zero_attn: bool()
    out_weight: tensor([width, width], dtype=dtype, low=-1, high=1)
    out_bias: None | tensor([width], dtype=dtype, low=-1, high=1)
  call: F.multi_head_attention_forward(query, key, value, width, heads, in_weight, in_bias, *bias_kv,
          add_zero_attn, 0.0, out_weight, out_bias, training=bool() | nothing,
          key_padding_mask=key_mask(batch + [keys], first=False) | nothing, need_weights=bool() | nothing,
          attn_mask=key_mask([queries, keys], first=False) | nothing, average_attn_weights=bool() | nothing)
