"""Functions that compiled programs call. Their source goes into workers and reproducers."""

GRAPH_PASSES = '''\
def graph_passes(graph, inputs):
    """A back end that stops after inductor has rewritten the graph, and runs that eagerly."""
    from torch._inductor import compile_fx

    def rewritten(graph, inputs, is_inference=False, **_):
        compile_fx.view_to_reshape(graph)
        with torch.no_grad():
            fake_mode = compile_fx.fake_tensor_prop(graph, inputs)
        with compile_fx.V.set_fake_mode(fake_mode):
            compile_fx._recursive_post_grad_passes(graph, is_inference)
        for node in list(graph.graph.nodes):
            # To inductor, a foreach call in place gives its list. Eagerly it gives None.
            name = getattr(node.target, "__name__", "").partition(".")[0]
            for item in list(node.users) if name.startswith("_foreach") and name[-1] == "_" else ():
                item.replace_all_uses_with(node.args[0][item.args[1]])
                graph.graph.erase_node(item)
        graph.recompile()
        return torch._functorch.aot_autograd.make_boxed_func(graph.forward)

    with torch._functorch.config.patch(enable_autograd_cache=False):
        return compile_fx.compile_fx(graph, inputs, inner_compile=rewritten)'''

KEEPS_SAVED = '''\
def keeps_saved(run, leaves, tensor):
    """Whether a write to `tensor` between forward and backward is refused, or does no harm."""

    def gradients(between):
        # Copies, since even in eager a view may lose its gradient when its base is written.
        outputs = [each.clone() for each in run() if torch.is_tensor(each) and each.requires_grad]
        waves = [torch.arange(each.numel()).cos().view(each.shape).to(each) for each in outputs]
        between()
        return torch.autograd.grad(outputs, leaves, waves, materialize_grads=True)

    before, original = gradients(lambda: None), tensor.detach().clone()
    try:
        after = gradients(lambda: tensor.detach().mul_(-0.5).add_(0.25))
    except RuntimeError as error:
        if "inplace" not in str(error):
            raise
        return True
    finally:
        tensor.detach().copy_(original)
    # A sum in another order, as on a GPU, is no other gradient.
    return not any((a - b).norm() > a.norm() / 20 + 1e-3 for a, b in zip(before, after))'''
