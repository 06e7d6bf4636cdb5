# Modules made of others. The layers are plain and the data tame: what is tested is the wiring.

sequential:
  train: bool()
  let: &layers
    n: int(1, 4)
    count: int(1, 4)
    index: int(-count, count - 1)
    x: tensor([int(1, 4), n], low=-2, high=2)
  call:
    model: nn.Sequential(*repeat(count, nn.Linear(n, n) | nn.Tanh()))
    edited: nothing | model.append(nn.Linear(n, n)) | model.insert(index, nn.Linear(n, n))
        | model.extend(nn.Sequential(nn.Linear(n, n), nn.Tanh()))
    y: model(x) | model[index](x) | model[index:](x) | nn.Sequential(model, model)(x)

module_list:
  let: *layers
  call:
    layers: nn.ModuleList(repeat(count + 1, nn.Linear(n, n)))
    edited: nothing | layers.append(nn.Linear(n, n)) | layers.insert(index % count, nn.Linear(n, n))
        | layers.extend([nn.Linear(n, n)]) | layers.pop(index)
    y: layers[-1](layers[index](x)) | layers[index:][0](x)

module_dict:
  let: *layers
  call:
    layers: nn.ModuleDict({"first":nn.Linear(n, n), "second":nn.Linear(n, n), "third":nn.Tanh()})
    edited: nothing | layers.update({"first":nn.Linear(n, n)} | {"third":nn.Linear(n, n)}) | layers.pop("third")
    y: layers["second"](layers["first"](x))

parameter_list:
  let: &parameters
    s: shape(0, 3)
    x: tensor(s, low=-2, high=2)
    values: repeat(3, tensor(s, dtype=dtype, low=-2, high=2, grad=False))
  dtypes: floats
  call:
    weights: nn.ParameterList([nn.Parameter(values[0]), nn.Parameter(values[1])])
    edited: nothing | weights.append(nn.Parameter(values[2])) | weights.extend([nn.Parameter(values[2])])
    y: x * weights[int(-2, 1)]

parameter_dict:
  let: *parameters
  dtypes: floats
  call:
    weights: nn.ParameterDict({"scale":nn.Parameter(values[0]), "shift":nn.Parameter(values[1])})
    edited: nothing | weights.update({"scale":nn.Parameter(values[2])} | {"other":nn.Parameter(values[2])})
    y: x * weights["scale"] + weights["shift"]

module_with_parameters:
  let: *parameters
  dtypes: floats
  call:
    model: nn.Module()
    scale: assign(model.weight, nn.Parameter(values[0], requires_grad=bool() | nothing))
    shift: assign(model.bias, nn.Parameter(values[1]))
    y: x * model.weight + model.bias

shared_weights:
  let: *layers
  call:
    first: nn.Linear(n, n)
    second: nn.Linear(n, n)
    tied: assign(second.weight, first.weight) | assign(second.bias, first.bias)
    y: second(first(x)) | first(second(first(x)))

frozen_layer:
  let: *layers
  call:
    first: nn.Linear(n, n)
    model: nn.Sequential(first, nn.Linear(n, n))
    frozen: first.requires_grad_(False) | model.requires_grad_(False)
    thawed: nothing | model[1].requires_grad_()
    y: model(x)

mode_reaches_children:
  let: *layers
  call:
    model: nn.Sequential(nn.Linear(n, n), nn.Sequential(nn.Dropout(p=1.0)))
    switched: model.eval() | model.train(bool() | nothing)
    y: model(x)

accumulated_gradients:
  backward: false
  let: *layers
  call:
    model: nn.Linear(n, n)
    batch:
      cleared: nothing | model.zero_grad(set_to_none=bool() | nothing)
      output: model(x)
      done: output.backward(tensor(x.shape, dtype=dtype, low=-2, high=2), retain_graph=bool() | nothing)
      gradient: model.bias.grad
    batches: repeat(count, batch())
