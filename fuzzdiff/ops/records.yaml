# What is known of each op that running it cannot show. Most ops need no record.
#
# An op's name is the last part of its API in lower case, without underscores, "1d", "2d", "3d" or
# "loss": nn.MaxPool2d and F.max_pool1d are both `maxpool`.
#
# aliases      other names of the same op
# family       the op whose kernel this one is usually built on; their findings may be duplicates
# updates      by API, the positions and keywords of arguments that it writes with no `_` to say so
# on_host      by member name, the arguments that torch reads on the CPU, whatever the device
# suspicion    for ops that tests put round the one they are about: 0 is blamed last, 3 first
# unbounded    its function in Python's `math`, for two integers, if overflow has no one way to wrap
# statistics   the results that may stay in float32 when the input is in half precision
# matrix       the function of the spec language that draws a valid first argument for it
# check        the `check` that `trace` gives its spec, if it has several right answers: one text, or
#              one for each API. {x} is the first argument, and {dim=-1} is `dim` or else -1. A call
#              that leaves out an argument with no such default gets no check.
# random       the same, for a call that drew random numbers
# traits
#   weighted     a sum in which a weight of zero may meet NaN or infinity, or may be skipped
#   gated        it multiplies its state by factors that saturate to zero, so a NaN may not last
#   root         it ends in a root, which has no derivative at zero
#   normwise     its rounding errors are bounded for a result as a whole, not for each element
#   variance     it takes the variance of its input
#   normalizing  it divides by the spread of its input, which for constant data is 0 / 0
#   centring     it subtracts the mean before that, and its squares overflow before its result does
#   strided      its result depends on the strides of its input
#   cast         it converts to another dtype, which C leaves undefined for a value that does not fit
#   finfo        its result is defined by the limits of its dtype, such as a default epsilon
#   accurate     it exists to keep its digits near zero or in a tail, so to lose them is to be wrong
#   opaque       it is the user's own function, of which nothing else is known
#   labelled     its `target` holds class numbers
#   scattering   it writes by index, and which value a repeated index keeps is undefined

abs: {aliases: [absolute]}
adaptivelogsoftmaxwith: {family: logsoftmax}
add: {suspicion: 3}
allclose: {family: isclose}
argmin: {family: argmax}
argsort: {check: "orders({x}, {dim=-1})"}
asstrided: {traits: [strided]}
asstridedcopy: {traits: [strided]}
asstridedscatter: {traits: [strided]}
backward: {suspicion: 0}
batchnorm:
  traits: [normalizing, centring, variance]
  updates: {torch.nn.functional.batch_norm: [1, 2, running_mean, running_var]}
bernoulli:
  random: {torch.Tensor.bernoulli_: 'counts_from("bernoulli", {p=0.5})'}
binarycrossentropy: {aliases: [bce]}
binarycrossentropywithlogits: {aliases: [bcewithlogits]}
bitwiseand: {aliases: [and]}
bitwisenot: {aliases: [invert]}
bitwiseor: {aliases: [or]}
bitwisexor: {aliases: [xor]}
bmm: {family: matmul}
byte: {traits: [cast]}
cartesianprod: {family: meshgrid}
cat: {aliases: [concat, concatenate]}
cdist: {family: norm, traits: [root]}
celu: {family: elu}
char: {traits: [cast]}
cholesky: {traits: [normwise], matrix: positive_definite}
choleskyex: {matrix: positive_definite}
choleskyinverse: {traits: [normwise]}
choleskysolve: {traits: [normwise]}
clamp: {aliases: [clampmax, clampmin, clip]}
clone: {suspicion: 0}
contiguous: {suspicion: 1}
conv: {traits: [weighted]}
convtranspose: {traits: [weighted]}
corrcoef: {family: cov, traits: [normalizing, centring, variance]}
cosineembedding: {traits: [normalizing]}
cosinesimilarity: {traits: [normalizing]}
cov: {traits: [variance]}
crossentropy: {traits: [labelled]}
ctc:
  on_host: {ctc_loss: [2, 3, input_lengths, target_lengths], CTCLoss: [3, 4, input_lengths,
    target_lengths]}
cummax: {check: "selects_so_far({x}, {dim})"}
cummin: {family: cummax, check: "selects_so_far({x}, {dim})"}
detach: {suspicion: 0}
digamma: {aliases: [polygamma, psi]}
dist: {family: norm, traits: [root]}
div: {aliases: [divide, truediv, truedivide]}
double: {suspicion: 1}
dropout:
  random:
    torch.dropout: random_mask({x}, drop={p=0.5})
    torch.nn.functional.dropout: random_mask({x}, drop={p=0.5})
    torch.nn.functional.dropout1d: random_mask({x}, drop={p=0.5}, shared_axes=1)
    torch.nn.functional.dropout2d: random_mask({x}, drop={p=0.5}, shared_axes=2)
    torch.nn.functional.dropout3d: random_mask({x}, drop={p=0.5}, shared_axes=3)
eig: {traits: [normwise], check: {torch.linalg.eig: "eigenpairs_of({x})"}}
eigh: {traits: [normwise], check: {torch.linalg.eigh: 'eigenpairs_of({x}, triangle={UPLO="L"})'}}
eigvalsh: {family: eigh}
embedding: {updates: {torch.nn.functional.embedding: [1, weight]}}
embeddingbag: {updates: {torch.nn.functional.embedding_bag: [1, weight]}}
empty: {check: any_values()}
emptylike: {check: any_values()}
emptystrided: {check: any_values()}
equal: {family: eq}
erfc: {traits: [accurate]}
erfcx: {traits: [accurate]}
expand: {aliases: [broadcastto, expandas]}
expm1: {traits: [accurate]}
exponential:
  random: {torch.Tensor.exponential_: 'drawn_from("exponential", 0, 1 / {lambd=1})'}
fft: {traits: [weighted, normwise]}
fft2: {traits: [weighted, normwise]}
fftn: {traits: [weighted, normwise]}
fftshift: {aliases: [ifftshift]}
float: {suspicion: 1}
floordivide: {aliases: [floordiv]}
fmin: {family: fmax}
ge: {aliases: [greaterequal]}
getitem: {suspicion: 3}
grad: {suspicion: 0}
gridsample: {aliases: [gridsampler], traits: [weighted]}
groupnorm: {traits: [normalizing, centring, variance]}
gru: {family: rnn, traits: [gated]}
grucell: {family: rnn, traits: [gated]}
gt: {aliases: [greater]}
half: {suspicion: 1}
hfft: {traits: [weighted, normwise]}
hfft2: {traits: [weighted, normwise]}
hfftn: {traits: [weighted, normwise]}
householderproduct: {aliases: [orgqr]}
i0: {aliases: [modifiedbesseli0]}
i1: {aliases: [modifiedbesseli1]}
ifft: {traits: [weighted, normwise]}
ifft2: {traits: [weighted, normwise]}
ifftn: {traits: [weighted, normwise]}
igamma: {aliases: [gammainc]}
igammac: {aliases: [gammaincc], family: igamma, traits: [accurate]}
ihfft: {traits: [weighted, normwise]}
ihfft2: {traits: [weighted, normwise]}
ihfftn: {traits: [weighted, normwise]}
indexcopy: {traits: [scattering]}
inner: {family: matmul}
instancenorm:
  traits: [normalizing, centring, variance]
  updates: {torch.nn.functional.instance_norm: [1, 2, running_mean, running_var]}
int: {traits: [cast]}
interpolate:
  aliases: [upsample, upsamplebilinear, upsamplenearest, upsamplingbilinear, upsamplingnearest]
  traits: [weighted]
inv: {aliases: [inverse], traits: [normwise], matrix: invertible}
irfft: {traits: [weighted, normwise]}
irfft2: {traits: [weighted, normwise]}
irfftn: {traits: [weighted, normwise]}
iscontiguous: {traits: [strided]}
isin: {family: eq}
isreal: {family: eq}
issetto: {traits: [strided]}
istft: {traits: [normwise]}
kldiv: {traits: [weighted]}
kthvalue: {check: "selects({x}, {dim=-1})"}
layernorm: {traits: [normalizing, centring, variance]}
lcm: {family: gcd, unbounded: lcm}
le: {aliases: [lessequal]}
lerp: {traits: [weighted]}
lgamma: {aliases: [gammaln]}
linear: {family: matmul}
log1p: {traits: [accurate]}
logndtr: {traits: [accurate]}
logsigmoid: {traits: [accurate]}
long: {traits: [cast]}
lppool: {traits: [root]}
lstm: {family: rnn, traits: [gated]}
lstmcell: {family: rnn, traits: [gated]}
lstsq: {traits: [normwise]}
lt: {aliases: [less]}
lu: {traits: [normwise]}
lufactor: {traits: [normwise]}
lusolve: {traits: [normwise]}
matrixnorm: {family: norm}
matrixrank: {traits: [finfo]}
max: {check: "selects({x}, {dim})"}
mean: {suspicion: 2}
median: {check: "selects({x}, {dim})"}
min: {check: "selects({x}, {dim})"}
mm: {family: matmul}
mode: {check: "most_frequent({x}, {dim=-1})"}
movedim: {aliases: [moveaxis]}
mul: {aliases: [multiply], suspicion: 3}
multidot: {family: matmul}
multiheadattention: {family: scaleddotproductattention}
multimargin: {traits: [labelled]}
multinomial: {random: "categories_from({x}, replacement={replacement=False})"}
mvlgamma: {aliases: [multigammaln]}
nanquantile: {family: quantile, traits: [weighted]}
nansum: {family: sum}
nantonum: {traits: [finfo]}
nativebatchnorm:
  traits: [normalizing, centring, variance]
  updates: {torch.native_batch_norm: [3, 4]}
  statistics: [1, 2]
nativegroupnorm: {traits: [normalizing, centring, variance], statistics: [1, 2]}
nativelayernorm: {traits: [normalizing, centring, variance], statistics: [1, 2]}
ne: {aliases: [notequal], family: eq}
neg: {aliases: [negative], suspicion: 3}
newempty: {check: any_values()}
nextafter: {traits: [finfo]}
nll: {traits: [labelled]}
nonzero: {aliases: [argwhere]}
norm: {aliases: [vectornorm], traits: [root]}
normal:
  random: {torch.Tensor.normal_: 'drawn_from("normal", {mean=0}, {std=1})'}
normalize: {family: norm, traits: [normalizing]}
oneslike: {suspicion: 0}
outer: {aliases: [ger]}
packpaddedsequence: {on_host: {pack_padded_sequence: [1, lengths]}}
pad: {aliases: [circularpad, constantpad, constantpadnd, reflectionpad, replicationpad, zeropad]}
pairwisedistance: {family: norm}
parameter: {suspicion: 0}
pdist: {family: norm, traits: [root]}
pinv: {aliases: [pinverse], traits: [normwise]}
qr: {traits: [normwise], check: {torch.linalg.qr: 'factors_of({x}, "orthonormal", "upper")'}}
quantile: {traits: [weighted]}
rand: {random: drawn_from("uniform")}
randint: {random: 'counts_from("range", {low=0}, {high})'}
randintlike: {random: 'counts_from("range", {low=0}, {high})'}
randlike: {random: drawn_from("uniform")}
randn: {random: drawn_from("normal")}
randnlike: {random: drawn_from("normal")}
randperm: {random: shuffled()}
remainder: {aliases: [mod]}
renorm: {traits: [normalizing]}
requiresgrad: {suspicion: 0}
reshape: {aliases: [reshapeas]}
resize: {traits: [strided]}
resizeas: {traits: [strided]}
retaingrad: {suspicion: 0}
rfft: {traits: [weighted, normwise]}
rfft2: {traits: [weighted, normwise]}
rfftn: {traits: [weighted, normwise]}
rmsnorm: {traits: [normalizing, finfo]}
rnncell: {family: rnn}
scatter: {traits: [scattering]}
searchsorted: {aliases: [bucketize]}
selu: {family: elu}
setitem: {traits: [scattering]}
sgn: {family: sign}
short: {traits: [cast]}
sigmoid: {aliases: [expit]}
solve: {traits: [normwise], matrix: invertible}
solvetriangular: {aliases: [triangularsolve], traits: [normwise]}
sort: {check: "selects({x}, {dim=-1})"}
std: {traits: [root, variance]}
stdmean: {family: std, traits: [root, variance]}
stft: {traits: [normwise]}
storageoffset: {traits: [strided]}
stride: {traits: [strided]}
sub: {aliases: [subtract], suspicion: 3}
sum: {suspicion: 2}
svd: {traits: [normwise], check: {torch.linalg.svd: "svd_of({x})"}}
tensordot: {family: matmul}
tensorsplit: {on_host: {tensor_split: [1, tensor_indices_or_sections]}}
to: {suspicion: 1, traits: [cast]}
topk: {check: "selects({x}, {dim=-1}, ordered={sorted=True})"}
transpose: {aliases: [swapaxes, swapdims]}
trapezoid: {aliases: [trapz]}
tripletmargin: {family: norm}
tripletmarginwithdistance: {family: norm}
trunc: {aliases: [fix]}
type: {suspicion: 1, traits: [cast]}
typeas: {suspicion: 1, traits: [cast]}
uniform:
  random: {torch.Tensor.uniform_: 'drawn_from("uniform", {from=0}, {to=1} - ({from=0}))'}
var: {family: std, traits: [variance]}
varmean: {family: std, traits: [variance]}
view: {aliases: [viewas]}
vstack: {aliases: [rowstack]}
xlog1py: {traits: [accurate]}
