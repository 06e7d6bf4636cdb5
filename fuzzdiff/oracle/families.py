"""What the oracle knows of particular ops, by `naming.op_name`."""

FFTS = tuple(
    f"{kind}fft{axes}" for kind in ("", "i", "r", "ir", "h", "ih") for axes in ("", "2", "n")
)

# Sums in which a weight of zero may meet NaN or infinity, or be skipped.
WEIGHTED = (
    "interpolate", "gridsample", "quantile", "nanquantile", "conv", "convtranspose", "lerp",
    "kldiv", *FFTS,
)  # fmt: skip

# These divide by the spread of their input, and the first ones subtract its mean before that.
CENTRING = (
    "batchnorm", "groupnorm", "instancenorm", "layernorm", "nativebatchnorm", "nativegroupnorm",
    "nativelayernorm", "corrcoef",
)  # fmt: skip
NORMALIZING = (*CENTRING, "rmsnorm", "normalize", "renorm", "cosinesimilarity", "cosineembedding")
BY_VARIANCE = (*CENTRING, "cov", "std", "var", "stdmean", "varmean")

# A small term added to a large difference is absorbed, or not, by the order of two sums.
ABSORBING = (
    "tripletmargin", "tripletmarginwithdistance", "multimargin", "multilabelmargin", "lerp",
    "stft", "istft", *FFTS,
)  # fmt: skip

# Their gradients are exponentials of differences of large inputs.
IN_LOGARITHMS = ("logsumexp", "logcumsumexp", "logaddexp", "logaddexp2")

# Ops whose result has the shape of their input, and which are not pointwise all the same.
ALONG_AN_AXIS = (
    "cumsum", "cumprod", "logcumsumexp", "softmax", "softmin", "logsoftmax", "normalize", "renorm",
    "layernorm", "groupnorm", "batchnorm", "instancenorm", "rmsnorm", "localresponsenorm", "matmul",
    "mm", "bmm", "cross", "matrixexp", "matrixpower", "cov", "corrcoef",
)  # fmt: skip

# Their rounding errors are bounded for a matrix as a whole, and not for each element.
FACTORIZING = (
    "qr", "svd", "eig", "eigh", "lu", "lufactor", "cholesky", "choleskysolve", "choleskyinverse",
    "lusolve", "solve", "solvetriangular", "lstsq", "inv", "pinv",
)  # fmt: skip

# Their gates multiply the state by factors that saturate to zero.
GATED = ("gru", "lstm", "grucell", "lstmcell")
RECURRENT = (*GATED, "rnn", "rnncell")

# Running totals, which have the shape of their input.
RUNNING = ("cumsum", "cumprod")

# These end in a root, which has no derivative at zero.
ROOTS = ("std", "stdmean", "norm", "dist", "cdist", "pdist", "lppool")
